FROM python:3.12-slim AS build
COPY . /source
RUN python -m venv /opt/rasklad \
    && /opt/rasklad/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.12-slim
COPY --from=build /opt/rasklad /opt/rasklad
RUN useradd --system rasklad && install --directory --owner rasklad /var/cache/rasklad
ENV PATH=/opt/rasklad/bin:$PATH NUMBA_CACHE_DIR=/var/cache/rasklad
USER rasklad
RUN rasklad --warm-up
EXPOSE 8000
HEALTHCHECK --start-period=90s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
CMD ["rasklad", "--bind", "0.0.0.0:8000"]
