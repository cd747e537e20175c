#include "ui/shell/work/bench.h"

#include "ui/kit/page/page_files.h"

namespace triptych::ui {
namespace {

using Parts = std::map<std::string, SharedJson>;

Json stateIn(const Parts& parts, const Page& page) {
  Json state = Json::object();
  for (const auto& part : page.initialState().items())
    state[part.key()] = parts.at(Bench::partKey(page, part.key())).json();
  return state;
}

void putState(Parts& parts, const Page& page, const Json& state) {
  for (const auto& part : state.items()) parts[Bench::partKey(page, part.key())] = part.value();
}

bool differ(const Parts& a, const Parts& b, const Page& page) {
  const auto differs = [&](const std::string& name) {
    return a.at(Bench::partKey(page, name)) != b.at(Bench::partKey(page, name));
  };
  if (page.files) return differs(page.files->part);
  return std::ranges::any_of(page.initialState().get_ref<const Json::object_t&>(),
                             [&](const auto& part) { return differs(part.first); });
}

QByteArray digestOfSavedValues(const Page& page, const Json& state) {
  std::string text;
  for (const std::string& place : page.files ? page.files->contents : std::vector<std::string>{""})
    text += state.at(Json::json_pointer(place)).dump() + ' ';
  return digestOf(QByteArray::fromStdString(text));
}

}  // namespace

Bench::Contents Bench::Contents::opening(const Catalogue& catalogue) {
  Contents contents;
  contents.page = &catalogue.front().pages.front();
  for (const Page* page : allPages(catalogue)) {
    for (const auto& part : page->openingState().items())
      contents.parts.emplace(Bench::partKey(*page, part.key()), part.value());
    contents.sources[sourceKey(*page)] = {};
    contents.views[page->id()] = page->openingView();
  }
  return contents;
}

Json Bench::Contents::stateOf(const Page& onePage) const {
  return stateIn(parts, onePage);
}

void Bench::Contents::setState(const Page& onePage, const Json& state) {
  putState(parts, onePage, state);
}

std::string Bench::partKey(const Page& page, const std::string& name) {
  return page.exhibit() + '/' + name;
}

std::string Bench::sourceKey(const Page& page) {
  return page.files ? Bench::partKey(page, page.files->part) : page.id();
}

Bench::Bench(const Catalogue& catalogue, History& history)
    : catalogue_(catalogue), history_(history) {
  setContents(Contents::opening(catalogue));
}

Bench::Contents Bench::contents() const {
  Contents contents{.parts = now_.parts, .sources = {}, .views = views_, .page = now_.page};
  for (const auto& [key, source] : now_.sources) contents.sources[key] = *source;
  return contents;
}

void Bench::setContents(Contents contents) {
  now_ = {.parts = std::move(contents.parts), .sources = {}, .page = contents.page};
  for (auto& [key, source] : contents.sources)
    now_.sources[key] = std::make_shared<Source>(std::move(source));
  views_ = std::move(contents.views);
  history_.forget(Owner::Bench);
  emit restored();
}

void Bench::setPage(const Page& page) {
  if (std::exchange(now_.page, &page) != &page) emit changed();
}

Json Bench::stateOf(const Page& page) const {
  return stateIn(now_.parts, page);
}

View Bench::viewOf(const Page& page) const {
  return views_.at(page.id());
}

void Bench::edit(const Page& page, const Edit& edit, const Json& state) {
  now_.page = &page;
  const Snapshot before = now_;
  putState(now_.parts, page, state);
  if (edit.kind == EditKind::Fresh) {
    for (const Page* other : allPages(catalogue_))
      if (differ(before.parts, now_.parts, *other))
        now_.sources[sourceKey(*other)] = std::make_shared<Source>();
  }
  if (edit.kind != EditKind::Browse && before != now_) {
    history_.record<Snapshot>({.text = edit.label, .owner = Owner::Bench, .gesture = edit.gesture},
                              before, now_, [this](const Snapshot& snapshot) {
                                now_ = snapshot;
                                emit restored();
                                emit changed();
                              });
  }
  emit changed();
}

void Bench::setSource(const Page& page, const FileStamp& file, std::optional<int> place,
                      bool isWholePage) {
  const Json state = stateOf(page);
  *now_.sources.at(sourceKey(page)) = {
      .file = file,
      .place = place,
      .page = isWholePage ? page.id() : "",
      .contents = digestOfSavedValues(page, state),
      .work = isWholePage ? handMadeIn(page, state) : handMadeInFile(page, state)};
  emit sourceChanged();
  emit changed();
}

QString Bench::pathOf(const Page& page) const {
  const Source& source = sourceOf(page);
  return source.place && (source.page.empty() || source.page == page.id()) ? source.file.path
                                                                           : QString();
}

bool Bench::differsFromFile(const Page& page, const Json& state) const {
  return !pathOf(page).isEmpty() && sourceOf(page).contents != digestOfSavedValues(page, state);
}

HandMade Bench::workInNoFile(const Page& page) const {
  HandMade work = handMadeIn(page, stateOf(page));
  for (const auto& [key, source] : now_.sources) {
    HandMade rest = without(work, source->work);
    if (rest != work && (source->file.path.isEmpty() || source->file.isIntact()))
      work = std::move(rest);
  }
  return work;
}

}  // namespace triptych::ui
