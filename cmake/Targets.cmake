# Gives a target every source under the folders named, the project's warnings and its include root.
function(triptych_sources target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    target_sources(${target} PRIVATE ${sources})
  endforeach()
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj /DNOMINMAX $<$<BOOL:${TRIPTYCH_WERROR}>:/WX>)
  else()
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wconversion -Wshadow $<$<BOOL:${TRIPTYCH_WERROR}>:-Werror>
      # Qt sizes are signed and the standard library's are not; g++ leaves this one off as well.
      -Wno-sign-conversion
      # Fused arithmetic rounds differently, so a seed would give other results on Arm.
      -ffp-contract=off)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
      # It raises false alarms in the clean-up of almost any struct that is filled in with braces.
      target_compile_options(${target} PRIVATE -Wno-maybe-uninitialized)
    endif()
  endif()
  if(MINGW)
    # GCC keeps wide vectors on a stack that Windows does not align for them.
    target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
  endif()
  set_property(GLOBAL APPEND PROPERTY TRIPTYCH_TARGETS ${target})
endfunction()

# A library of one folder. Its name is its path: core/hex gives core_hex.
function(triptych_library folder)
  get_filename_component(layer ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  string(REPLACE "/" "_" target ${layer}/${folder})
  add_library(${target} STATIC)
  triptych_sources(${target} ${folder})
  target_link_libraries(${target} PUBLIC ${ARGN})
endfunction()

# Qt's generators, and the one precompiled header that all Qt code shares.
function(triptych_uses_qt target)
  set_target_properties(${target} PROPERTIES AUTOMOC ON AUTORCC ON)
  if(target STREQUAL ui_kit)
    target_precompile_headers(${target} PRIVATE ${PROJECT_SOURCE_DIR}/ui/precompiled.h)
  elseif(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} REUSE_FROM ui_kit)
  endif()
endfunction()
