topple_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(topple_exporter STATIC ${sources})
target_link_libraries(topple_exporter PUBLIC topple_model topple_web_stamp PRIVATE PkgConfig::archive Qt6::Core)

topple_stamp_web_sources(${CMAKE_CURRENT_BINARY_DIR}/web_stamp.cpp
                         "namespace topple { const char* webRuntimeStamp() { return \"@stamp@\"$<SEMICOLON> } }")
add_library(topple_web_stamp STATIC ${CMAKE_CURRENT_BINARY_DIR}/web_stamp.cpp)
