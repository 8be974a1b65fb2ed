"""The yardstick for throughput: a FastAPI endpoint that does nothing."""

from fastapi import FastAPI

app = FastAPI()


@app.get("/api/v1/empty")
async def empty() -> dict[str, str]:
    return {}
