topple_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/desktop)
add_library(topple_player_desktop STATIC ${sources})
set_target_properties(topple_player_desktop PROPERTIES AUTOMOC ON LINKER_LANGUAGE CXX)
target_link_libraries(topple_player_desktop PUBLIC topple_engine Qt6::Widgets Qt6::OpenGLWidgets PRIVATE Qt6::Svg)
