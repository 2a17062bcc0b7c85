# An export plays as the editor does only if both were built from the same sources, so each gets a hash of them.
if(CMAKE_SCRIPT_MODE_FILE)
  file(STRINGS ${OUTPUT}.sources sources ENCODING UTF-8)
  foreach(source IN LISTS sources)
    file(SHA256 ${source} hash)
    string(SHA256 stamp "${stamp}${hash}")
  endforeach()
  file(CONFIGURE OUTPUT ${OUTPUT} CONTENT "${TEXT}" @ONLY)
  return()
endif()

# Writes TEXT to OUTPUT, with the hash in place of @stamp@.
function(topple_stamp_web_sources OUTPUT TEXT)
  set(patterns base eventsheets model engine player/render player/web)
  list(TRANSFORM patterns REPLACE ".+" "${PROJECT_SOURCE_DIR}/\\0/*")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources INCLUDE REGEX "\\.(cpp|h|js|html)$")
  list(JOIN sources "\n" lines)
  file(CONFIGURE OUTPUT ${OUTPUT}.sources CONTENT "${lines}" @ONLY)
  add_custom_command(OUTPUT ${OUTPUT} DEPENDS ${sources} ${OUTPUT}.sources VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DOUTPUT=${OUTPUT} "-DTEXT=${TEXT}" -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
endfunction()
