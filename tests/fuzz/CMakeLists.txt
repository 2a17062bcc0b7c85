# Only for the preset `fuzz`. Other builds run the same targets on what was found: see findings_test.cpp.
set(support construct_sketch.cpp paths.cpp projects.cpp temp_folder.cpp)
list(TRANSFORM support PREPEND ../support/)
add_executable(fuzz driver/main.cpp samples.cpp targets.cpp ${support})
target_compile_definitions(fuzz PRIVATE TOPPLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzz PRIVATE topple_engine topple_importer -fsanitize=fuzzer)
