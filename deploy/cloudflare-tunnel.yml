# Added to docker-compose.yml, this serves the site through a Cloudflare Tunnel and opens no port.
# See docs/tunnel.md.
services:
  tunnel:
    image: cloudflare/cloudflared:latest
    restart: unless-stopped
    command: ["tunnel", "run"]
    environment:
      TUNNEL_TOKEN: ${TUNNEL_TOKEN:?copy it from the tunnel's page at Cloudflare}
    logging:
      driver: local
    depends_on: [proxy]

  proxy:
    ports: !reset []
    environment:
      # With no port published, only the tunnel connects from these.
      TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

  app:
    environment:
      PUBLIC_URL: ${PUBLIC_URL:?set it to the tunnel's https address}
