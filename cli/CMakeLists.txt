topple_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(topple-cli ${sources})
target_link_libraries(topple-cli PRIVATE topple_player_desktop topple_importer CLI11::CLI11)
install(TARGETS topple-cli)
