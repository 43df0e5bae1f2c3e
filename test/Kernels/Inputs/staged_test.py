# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""A lit format in which one file is several tests.

Its `RUN:` lines are one test. Its `RUN-IF <feature>:` lines are another for each
feature, which goes on from what the first left in %t, and is reported as
unsupported where the feature is absent. lit's own `%if` would report a pass.
A file with only `RUN-IF` lines has no first test, so that nothing is counted as
passed that checked nothing. Its stages may run at once, and must share no files.
"""

import fcntl
import os
import re
import uuid
from pathlib import Path
from typing import Any, Iterator

import lit.formats  # type: ignore
import lit.Test  # type: ignore
import lit.TestRunner  # type: ignore


class Stage(lit.Test.Test):
    def __init__(self, base: Any, feature: str) -> None:
        super().__init__(base.suite, base.path_in_suite, base.config)
        self.base = base
        self.feature = feature

    def getFullName(self) -> str:
        return f"{self.base.getFullName()} [{self.feature}]"

    def getSourcePath(self) -> str:
        """A copy of the file in which this stage's lines are the RUN lines."""
        return f"{lit.TestRunner.getTempPaths(self)[1]}.{self.feature}"


class StagedTest(lit.formats.ShTest):
    def __init__(self) -> None:
        super().__init__(execute_external=False)
        self.lit_run = uuid.uuid4().hex

    def getTestsForPath(self, *arguments: Any) -> Iterator[Any]:
        for test in super().getTestsForPath(*arguments):
            text = Path(test.getSourcePath()).read_text(encoding="utf-8")
            if "RUN:" in text or "RUN-IF" not in text:
                yield test
            for feature in sorted(set(re.findall(r"RUN-IF ([\w-]+):", text))):
                yield Stage(test, feature)

    def execute_once(self, test: Any, lit_config: Any) -> Any:
        """Runs the RUN lines, unless they have passed in this run of lit."""
        folder, base = lit.TestRunner.getTempPaths(test)
        os.makedirs(folder, exist_ok=True)
        with open(f"{base}.passed", "a+", encoding="utf-8") as record:
            fcntl.flock(record, fcntl.LOCK_EX)
            record.seek(0)
            if record.read() == self.lit_run:
                return lit.Test.Result(lit.Test.PASS)
            record.truncate(0)
            result = super().execute(test, lit_config)
            if result.code == lit.Test.PASS:
                record.write(self.lit_run)
            return result

    def execute(self, test: Any, lit_config: Any) -> Any:
        if not isinstance(test, Stage):
            return self.execute_once(test, lit_config)
        if test.feature not in test.config.available_features:
            return lit.Test.Result(lit.Test.UNSUPPORTED, f"needs the feature {test.feature}")
        source = test.base.getSourcePath()
        text = Path(source).read_text(encoding="utf-8")
        if "RUN:" in text:
            result = self.execute_once(test.base, lit_config)
            if result.code != lit.Test.PASS:
                return result

        os.makedirs(os.path.dirname(test.getSourcePath()), exist_ok=True)
        text = text.replace("RUN:", "").replace(f"RUN-IF {test.feature}:", "RUN:")
        Path(test.getSourcePath()).write_text(text, encoding="utf-8")
        paths = [(r"%s\b", source), (r"%S\b", os.path.dirname(source))]
        return lit.TestRunner.executeShTest(test, lit_config, False, paths)
