"""The command's entry point. Each solver process loads it too, so it imports nothing until run."""


def main() -> None:
    from solitaire_api.cli.commands import app

    app()


if __name__ == "__main__":
    main()
