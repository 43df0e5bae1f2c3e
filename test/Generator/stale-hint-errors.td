// A stale hint is an error in a user's own hints, and in the project's strict mode
// on a version that it was tested with.
// RUN: rm -rf %t && mkdir %t && echo 'defvar inUse = %mlir_version;' > %t/Version.td
// RUN: %refuse --each-case %s -I %t | FileCheck %s --implicit-check-not=error:

include "Toy.td"
include "Version.td"

class Tested<int version> { int newestTestedMLIR = version; bit isStrict = true; }

def A : ToyOp<"a", (ins I32:$one, I32Attr:$number)>;

#ifdef CASE_OWN_HINT
// CHECK: errors.td:[[@LINE+1]]:{{.*}} error: {{.*}} names the field 'gone'
def : OpHintsByName<"toy.a", [RequiredHint<"gone">]>;
#endif

#ifdef CASE_TESTED_FIELD
// CHECK: errors.td:[[@LINE+1]]:{{.*}} error: {{.*}} names the field 'gone'
def : OpHintsByName<"toy.a", [RequiredHint<"gone">]>, Tested<inUse>;
#endif

#ifdef CASE_TESTED_OP
// CHECK: errors.td:[[@LINE+1]]:{{.*}} error: hints name the op 'toy.gone', which is not defined
def : OpHintsByName<"toy.gone", []>, Tested<inUse>;
#endif

#ifdef CASE_TESTED_LATER
// CHECK: errors.td:[[@LINE+1]]:{{.*}} error: hints name the op class 'Gone', which is not defined
def : OpClassHints<"Gone", []>, Tested<!add(inUse, 1)>;
#endif

#ifdef CASE_TESTED_SUBCLASS
// CHECK: errors.td:[[@LINE+1]]:{{.*}} error: {{.*}} names the field 'gone'
def : SubclassHintsByName<"B", "toy.a", [RequiredHint<"gone">]>, Tested<inUse>;
#endif

#ifdef CASE_OWN_HINT_READS_A_SKIPPED_FIELD
def : OpHintsByName<"toy.a", [ExtraFieldHint<"extra", I32Attr, "gone">]>, Tested<18>;
// CHECK: errors.td:[[@LINE+1]]:{{.*}} error: {{.*}}extra
def : OpHints<A, [DefaultHint<"number", "$extra">]>;
#endif
