"""Downloads a small chat model, and writes it as llama.cpp reads it: to_gguf.py FILE

Its makers' repository has only safetensors, and llama.cpp's own converter needs PyTorch.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import gguf
import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
Tensor = NDArray[np.float32]


def download(name: str) -> Path:
    return Path(hf_hub_download(MODEL, name))


def tensors(path: Path) -> Iterator[tuple[str, Tensor]]:
    """NumPy has no bfloat16, which is the upper half of a float32."""
    data = path.read_bytes()
    start = 8 + int.from_bytes(data[:8], "little")
    for name, entry in json.loads(data[8:start]).items():
        if name != "__metadata__":
            assert entry["dtype"] == "BF16", name
            first, end = entry["data_offsets"]
            halves = np.frombuffer(data, "<u2", (end - first) // 2, start + first)
            yield name, (halves.astype(np.uint32) << 16).view(np.float32).reshape(entry["shape"])


def interleaved(weights: Tensor, heads: int) -> Tensor:
    """llama.cpp rotates neighbouring rows of a head together, where Transformers pairs its two halves."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def add_network(writer: gguf.GGUFWriter) -> None:
    config = json.loads(download("config.json").read_bytes())
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, weights in tensors(download("model.safetensors")):
        part = name.split(".")[-2]
        rows = interleaved(weights, heads[part]) if part in heads else weights
        known = names.get_name(name, try_suffixes=(".weight",))
        assert known, name
        writer.add_tensor(known, rows.astype(np.float16) if rows.ndim == 2 else rows)


def add_tokenizer(writer: gguf.GGUFWriter) -> None:
    download("tokenizer_config.json")
    path = download("tokenizer.json")
    tokenizer = json.loads(path.read_bytes())
    ids = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if it in special else gguf.TokenType.NORMAL for it in tokens])
    # The merges, the ids that begin and end a turn, and the chat template.
    gguf.SpecialVocab(path.parent, load_merges=True).add_to_gguf(writer)


def main() -> None:
    writer = gguf.GGUFWriter(sys.argv[1], "llama")
    add_network(writer)
    add_tokenizer(writer)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main()
