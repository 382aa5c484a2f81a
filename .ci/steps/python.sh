# The Python module: lints, types, stubs and tests. Whole wheels are built by the ignored tests of the packages.
apt-get install -y -qq --no-install-recommends python3-venv
python_tools=$(mktemp -d)
python3 -m venv "$python_tools"
cargo build --locked
(
    PATH="$python_tools/bin:$(realpath "${CARGO_TARGET_DIR:-target}/debug"):$PATH"
    export PYTHONDONTWRITEBYTECODE=1 RUFF_NO_CACHE=true MYPY_CACHE_DIR="$python_tools/cache"
    pip install -q maturin==1.17.3 mypy==2.5.0 pytest==9.2.0 ruff==0.17.9
    ruff check src/python tests/python
    ruff format --check src/python tests/python
    mypy --strict src/python tests/python/benchmark.py
    maturin build --quiet --compatibility off --out "$python_tools/dist"
    pip install -q "$python_tools"/dist/*.whl
    python -m mypy.stubtest amdhsa
    pytest -q -p no:cacheprovider
)
