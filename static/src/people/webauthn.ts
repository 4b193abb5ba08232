// Named here, so that the download holds no more of the library than these.
export { startAuthentication, startRegistration } from "@simplewebauthn/browser";
