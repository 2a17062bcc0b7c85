topple_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(topple_engine STATIC ${sources})
target_link_libraries(topple_engine PUBLIC topple_model PRIVATE box2d::box2d PkgConfig::utf8proc)
# Neither of the last two changes a result, and loops over columns only vectorise without them in the way.
target_compile_options(topple_engine PRIVATE $<$<CONFIG:Release>:-O3> -fno-math-errno -fno-trapping-math)
target_precompile_headers(topple_engine PRIVATE <algorithm> <any> <functional> <map> <memory> <set> <string> <variant> <vector>)
