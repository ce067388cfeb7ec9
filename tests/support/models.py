from functools import cache
from pathlib import Path

import pytest
from huggingface_hub import hf_hub_download, snapshot_download

CHAT_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@cache
def hub_model(name):
    """The name, once the model is on this machine."""
    try:
        commit = Path(hf_hub_download(name, "config.json")).parent.name
        files = ["*.json", "*.jinja", "*.txt", "*.model", "*.safetensors"]
        snapshot_download(name, revision=commit, allow_patterns=files)
    except Exception as error:
        pytest.skip(f"{name} cannot be downloaded: {type(error).__name__}")
    return name
