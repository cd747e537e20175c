# The `tidy` target runs clang-tidy on each source whose code or headers changed since it last passed.
if(NOT TRIPTYCH_CLANG_TIDY)
  return()
endif()

get_property(targets GLOBAL PROPERTY TRIPTYCH_TARGETS)
foreach(target IN LISTS targets)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
    string(REPLACE "/" "-" stamp ${name}.passed)
    add_custom_command(
      OUTPUT ${stamp}
      COMMAND ${PROJECT_SOURCE_DIR}/cmake/cached-tidy ${TRIPTYCH_CLANG_TIDY} ${PROJECT_BINARY_DIR} ${name} ${stamp}
      DEPENDS ${source} ${PROJECT_SOURCE_DIR}/.clang-tidy ${PROJECT_SOURCE_DIR}/cmake/cached-tidy
      DEPFILE ${stamp}.d
      COMMENT "clang-tidy ${name}"
      VERBATIM)
    list(APPEND stamps ${stamp})
  endforeach()
endforeach()
add_custom_target(tidy DEPENDS ${stamps})
