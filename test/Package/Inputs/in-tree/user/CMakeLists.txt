# A compiler that is built with LLVM. As CIRCT does, it exports its library from the build folder
# and when installed, and embeds it in the shared library of a Python package.
add_mlir_builders(UserAudio TD "${AUDIO}/AudioHints.td" OP_HEADERS Audio.h)

add_mlir_library(UserPasses Fill.cpp PARTIAL_SOURCES_INTENDED ENABLE_AGGREGATION
  LINK_LIBS PUBLIC MLIRIR)
target_mlir_builders(UserPasses UserAudio MLIRBuilders::Linalg MLIRBuilders::Runtime)
export(TARGETS UserPasses obj.UserPasses FILE UserTargets.cmake)
add_mlir_aggregate(UserAggregate SHARED EMBED_LIBS UserPasses)

add_executable(user-constant ../../consumer/constant.cpp)
target_link_libraries(user-constant PRIVATE MLIRBuilders::Arith MLIRIR)
