"""What a host can set, each as a SOLITAIRE_* environment variable."""

from ipaddress import ip_network
from typing import Annotated

from platformdirs import user_data_path
from pydantic import AfterValidator, Field, HttpUrl, UrlConstraints
from pydantic.networks import AnyUrl
from pydantic_settings import BaseSettings, SettingsConfigDict


def _default_database_url() -> str:
    return f"sqlite:///{user_data_path('pyramid-solitaire', appauthor=False) / 'solitaire.db'}"


def _as_folder(url: HttpUrl) -> HttpUrl:
    if url.query or url.fragment:
        raise ValueError("give the address of the page alone, with no ? or # part")
    return HttpUrl(str(url).rstrip("/") + "/")


def _as_networks(listed: str) -> str:
    entries = listed.replace(",", " ").split()
    return ",".join(str(ip_network(entry, strict=False)) for entry in entries)


FeedbackUrl = Annotated[AnyUrl, UrlConstraints(allowed_schemes=["http", "https", "mailto"])]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SOLITAIRE_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    workers: int = Field(default=1, ge=1)
    database_url: str = Field(default_factory=_default_database_url, repr=False)
    public_url: Annotated[HttpUrl, AfterValidator(_as_folder)] | None = None
    detect_address: bool = True
    feedback_url: FeedbackUrl | None = None
    trusted_proxies: Annotated[str, AfterValidator(_as_networks)] = ""
    rate_limits: bool = True
    solver_processes: int = Field(default=1, ge=1)
