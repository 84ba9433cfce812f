#include "src/web/page.hpp"

// The assembler takes the file as it is, which costs no time to compile.
asm(".pushsection .rodata\n"
    ".global populace_web_page\n"
    ".hidden populace_web_page\n"
    "populace_web_page:\n"
    ".incbin \"" POPULACE_PAGE_FILE
    "\"\n"
    ".byte 0\n"
    ".popsection\n");

extern "C" const char populace_web_page[];

namespace populace {

std::string_view web_page() { return populace_web_page; }

}  // namespace populace
