FROM node:22-slim AS site
WORKDIR /app
COPY . .
RUN scripts/build-site /site

FROM python:3.13-slim
RUN pip install --no-cache-dir uv==0.13.15
WORKDIR /app
COPY pyproject.toml README.md LICENSE ./
COPY src src
RUN uv sync --no-cache --no-editable --compile-bytecode --extra postgres
COPY --from=site /site /site
RUN useradd --system idiot && install --directory --owner idiot /data

USER idiot
ENV PATH=/app/.venv/bin:$PATH \
    IDIOT_HOST=0.0.0.0 \
    IDIOT_DATABASE=sqlite:////data/rooms.sqlite \
    IDIOT_SITE=/site
VOLUME /data
EXPOSE 8420
CMD ["idiot", "serve"]
