topple_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(topple_model STATIC ${sources})
target_link_libraries(topple_model PUBLIC topple_eventsheets)
