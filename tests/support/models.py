from functools import cache

import pytest
from huggingface_hub import hf_hub_download

CHAT_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@cache
def hub_model(name):
    """The name, once the model's weights are on this machine."""
    try:
        for file in ("config.json", "model.safetensors"):
            hf_hub_download(name, file)
    except Exception as error:
        pytest.skip(f"{name} cannot be downloaded: {type(error).__name__}")
    return name
