FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY engine engine
COPY api api
COPY web web
COPY migrations migrations
RUN python -m venv /opt/solitaire \
    && /opt/solitaire/bin/pip install --no-cache-dir --constraint constraints.txt '.[postgres]'

FROM python:3.11-slim
# A new volume takes its owner from the folder that it is mounted on.
RUN useradd --uid 10001 --no-create-home solitaire && install -d -o solitaire /data /backups
COPY --from=build /opt/solitaire /opt/solitaire
COPY --chown=solitaire deploy/backup.sh /opt/backup.sh
# A container's own address is of no use to other devices, so links need SOLITAIRE_PUBLIC_URL.
ENV PATH=/opt/solitaire/bin:$PATH \
    SOLITAIRE_HOST=0.0.0.0 \
    SOLITAIRE_DETECT_ADDRESS=false \
    SOLITAIRE_DATABASE_URL=sqlite:////data/solitaire.db
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=20s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["pyramid-solitaire", "serve"]
