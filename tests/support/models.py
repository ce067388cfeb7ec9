from functools import cache

import pytest
from huggingface_hub import snapshot_download

CHAT_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@cache
def hub_model(name):
    """The name, once the model is on this machine."""
    try:
        snapshot_download(name, allow_patterns=["*.json", "*.jinja", "*.txt", "*.model", "*.safetensors"])
    except Exception as error:
        pytest.skip(f"{name} cannot be downloaded: {type(error).__name__}")
    return name
