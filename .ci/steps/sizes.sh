# LLVM 24, from Triton's wheel. The ignored tests hold descriptors and code to it.
apt-get install -y -qq --no-install-recommends python3-venv
size_tools=$(mktemp -d)
python3 -m venv "$size_tools"
"$size_tools/bin/pip" install -q ruff==0.17.8 mypy==2.5.0
"$size_tools/bin/pip" install -q --no-deps --target "$size_tools/triton" triton==3.9.0
export TRITON_DIR="$size_tools/triton" PYTHONDONTWRITEBYTECODE=1
"$size_tools/bin/ruff" check --no-cache tests/sizes
"$size_tools/bin/ruff" format --no-cache --check tests/sizes
"$size_tools/bin/mypy" --strict --cache-dir=/dev/null tests/sizes
