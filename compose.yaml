services:
  rasklad:
    build: .
    restart: unless-stopped
    environment: [RASKLAD_PUBLIC_URL, RASKLAD_ALLOWED_HOSTS, RASKLAD_HTTPS, WEB_CONCURRENCY]
  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    depends_on:
      rasklad: { condition: service_healthy, restart: true }
    ports: ["8000:8000"]
    volumes: ["./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
