topple_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(topple_base STATIC ${sources})
target_include_directories(topple_base PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(topple_base
  PUBLIC tl::expected
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json FastFloat::fast_float PkgConfig::utf8proc)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS TOPPLE_VERSION="${PROJECT_VERSION}")
