topple_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(topple_eventsheets STATIC ${sources})
target_link_libraries(topple_eventsheets PUBLIC topple_base PRIVATE Threads::Threads)
