# nginx, two nodes and PostgreSQL, at http://localhost:8000. It uses docker-compose.yml's database.
#   docker compose -f docker-compose.cluster.yml up -d
name: blitz-table

# Addresses are fixed: nginx looks a node up only once, and the nodes believe only nginx.
x-node: &node
  extends: { file: docker-compose.yml, service: app }
  ports: !reset []

services:
  nginx:
    image: nginx:stable
    ports:
      - ${LISTEN:-127.0.0.1:8000}:80
    volumes:
      - ./deploy/nginx/blitz-table.conf:/etc/nginx/conf.d/default.conf:ro
    depends_on: [node-a, node-b]
    restart: unless-stopped
    logging:
      driver: local
    networks:
      default: { ipv4_address: 172.28.77.2 }

  node-a:
    <<: *node
    environment:
      BLITZ_SOCKET_PATH: /a/socket.io
      BLITZ_TRUSTED_PROXIES: 172.28.77.2
    networks:
      default: { ipv4_address: 172.28.77.11 }

  node-b:
    <<: *node
    environment:
      BLITZ_SOCKET_PATH: /b/socket.io
      BLITZ_TRUSTED_PROXIES: 172.28.77.2
    networks:
      default: { ipv4_address: 172.28.77.12 }

  db:
    extends: { file: docker-compose.yml, service: db }

networks:
  default:
    name: blitz-table-cluster
    ipam:
      config:
        - subnet: 172.28.77.0/24
          ip_range: 172.28.77.128/25

volumes:
  database:
