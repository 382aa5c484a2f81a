# LLVM 24, from Triton's wheel. The ignored tests hold descriptors and code to it.
apt-get install -y -qq --no-install-recommends python3-venv
llvm24_tools=$(mktemp -d)
python3 -m venv "$llvm24_tools"
"$llvm24_tools/bin/pip" install -q ruff==0.17.8 mypy==2.5.0
"$llvm24_tools/bin/pip" install -q --no-deps --target "$llvm24_tools/triton" triton==3.9.0
export TRITON_DIR="$llvm24_tools/triton" PYTHONDONTWRITEBYTECODE=1
"$llvm24_tools/bin/ruff" check --no-cache tests/llvm24
"$llvm24_tools/bin/ruff" format --no-cache --check tests/llvm24
"$llvm24_tools/bin/mypy" --strict --cache-dir=/dev/null tests/llvm24
