# Laid over docker-compose.yml: Caddy in front, with a certificate for DOMAIN that renews itself.
#   DOMAIN=blitz.example.com docker compose -f docker-compose.yml -f docker-compose.https.yml up -d
services:
  app:
    ports: !reset []
    environment:
      BLITZ_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN to the name that points at this machine}
      BLITZ_TRUSTED_PROXIES: "*" # with no port published, only Caddy can reach the app

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    ports: ["80:80", "443:443"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped
    logging:
      driver: local

volumes:
  certificates:
