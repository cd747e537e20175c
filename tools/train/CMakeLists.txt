add_executable(train)
triptych_sources(train ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(train PRIVATE core_hex)
