"""The lit format of the GPU tests."""

import lit.formats
import lit.Test


class GpuTest(lit.formats.ShTest):  # type: ignore[misc]  # lit has no annotations.
    """Without a GPU a test still rewrites and compiles, and can fail, but cannot pass."""

    def execute(self, test: lit.Test.Test, litConfig: object) -> lit.Test.Result:
        result = super().execute(test, litConfig)
        if result.code == lit.Test.PASS and "gpu" not in test.config.available_features:
            return lit.Test.Result(lit.Test.UNSUPPORTED, "compiled, but there is no GPU to run on")
        return result
