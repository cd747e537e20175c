#include "ui/kit/page/page.h"

#include "core/common/text.h"

namespace triptych::ui {

std::vector<const Page*> allPages(const Catalogue& catalogue) {
  std::vector<const Page*> pages;
  for (const Exhibit& exhibit : catalogue)
    for (const Page& page : exhibit.pages) pages.push_back(&page);
  return pages;
}

const Page& pageWithId(const Catalogue& catalogue, std::string_view id) {
  std::string known;
  for (const Page* page : allPages(catalogue)) {
    if (page->id() == id) return *page;
    known += (known.empty() ? "" : ", ") + page->id();
  }
  throw InputError("there is no page " + inQuotes(id) + "; the pages are " + known);
}

}  // namespace triptych::ui
