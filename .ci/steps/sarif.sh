# A validator, and the SARIF 2.1.0 schema from the package of the format's authors.
apt-get install -y -qq --no-install-recommends python3-venv
sarif_tools=$(mktemp -d)
python3 -m venv "$sarif_tools"
"$sarif_tools/bin/pip" install -q check-jsonschema==0.40.0
npm pack --silent --pack-destination "$sarif_tools" @microsoft/jest-sarif@1.0.0-beta.0
tar -xzf "$sarif_tools"/microsoft-jest-sarif-*.tgz -C "$sarif_tools"
ln -sf "$sarif_tools/bin/check-jsonschema" /usr/local/bin/
export SARIF_SCHEMA="$sarif_tools/package/lib/schemas/sarif-2.1.0-rtm.5.json"
