# A compiler that is built with LLVM, as a library that LLVM exports and a program.
add_mlir_library(UserPasses Fill.cpp PARTIAL_SOURCES_INTENDED LINK_LIBS PUBLIC MLIRIR)
target_mlir_builders(UserPasses MLIRBuilders::Linalg MLIRBuilders::Runtime)

add_executable(user-constant ../../consumer/constant.cpp)
target_link_libraries(user-constant PRIVATE MLIRBuilders::Arith MLIRIR)

add_mlir_builders(UserAudio TD "${AUDIO}/AudioHints.td" OP_HEADERS Audio.h)
