services:
  sobremesa:
    build: .
    restart: unless-stopped
    ports:
      - "3000:3000"
    environment:
      # A container cannot see this machine's address on the LAN. Give it here, or in the Partida tab.
      - PUBLIC_BASE_URL=${PUBLIC_BASE_URL:-}
      - ADMIN_PASSWORD=${ADMIN_PASSWORD:-}
    volumes:
      - rosco-data:/data

volumes:
  rosco-data:
