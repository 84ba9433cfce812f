# Joins TEMPLATE, STYLES, LIBRARIES and SCRIPTS into the one file OUTPUT.
file(READ "${TEMPLATE}" page)
foreach(part STYLES LIBRARIES SCRIPTS)
  set(joined "")
  foreach(file IN LISTS ${part})
    file(READ "${file}" text)
    string(APPEND joined "${text}\n")
  endforeach()
  string(REPLACE "/*${part}*/" "${joined}" page "${page}")
endforeach()
# Or a browser's tools would ask the service for the map.
string(REGEX REPLACE "# sourceMappingURL=[A-Za-z.]*" "" page "${page}")
file(WRITE "${OUTPUT}" "${page}")
