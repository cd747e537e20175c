#include "ui/shell/work/bench_file.h"

#include <nlohmann/json.hpp>

#include <QLocale>

namespace triptych::ui {
namespace {

constexpr int kBenchFormat = 1;

Json toJson(const Source& source) {
  Json json = source.file.toJson();
  if (source.place) json["place"] = *source.place;
  json["page"] = source.page;
  json["contents"] = source.contents.toStdString();
  json["work"] = Json::array();
  for (const QByteArray& digest : source.work) json["work"].push_back(digest.toStdString());
  return json;
}

Source readSource(const Field& field) {
  Source source{.file = FileStamp::read(field),
                .page = field["page"].text(),
                .contents = QByteArray::fromStdString(field["contents"].text())};
  if (const auto place = field.find("place")) source.place = place->integer(0, INT_MAX);
  for (const Field& digest : field["work"].items(INT_MAX))
    source.work.insert(QByteArray::fromStdString(digest.text()));
  return source;
}

}  // namespace

QByteArray benchText(const Bench::Contents& contents) {
  Json root{{"format", kBenchFormat}, {"page", contents.page->id()}};
  for (const auto& [key, part] : contents.parts) root["parts"][key] = part.json();
  for (const auto& [key, source] : contents.sources) root["sources"][key] = toJson(source);
  for (const auto& [id, view] : contents.views) root["views"][id] = toJson(view);
  return QByteArray::fromStdString(root.dump());
}

Bench::Contents readBench(const Field& root, const Catalogue& catalogue) {
  root["format"].integer(1, kBenchFormat);
  Bench::Contents contents = Bench::Contents::opening(catalogue);
  contents.page = &pageWithId(catalogue, root["page"].text());
  for (const Page* page : allPages(catalogue)) {
    Json state = Json::object();
    for (const auto& part : page->initialState().items())
      if (const auto kept = root["parts"].find(Bench::partKey(*page, part.key())))
        state[part.key()] = kept->json();
    contents.setState(*page, page->model->readWithDefaults(Field(state, page->id())));
    if (const auto source = root["sources"].find(Bench::sourceKey(*page)))
      contents.sources[Bench::sourceKey(*page)] = readSource(*source);
    if (const auto view = root["views"].find(page->id()))
      contents.views[page->id()] = readView(*view, page->vocabulary);
  }
  return contents;
}

QString describeWork(const Bench::Contents& contents, const Catalogue& catalogue) {
  HandMade named;
  QStringList pieces;
  for (const Page* page : allPages(catalogue)) {
    HandMade work = without(handMadeIn(*page, contents.stateOf(*page)), named);
    if (!work.empty()) pieces << describeWorkOn(*page);
    named.merge(work);
  }
  return QLocale(QLocale::English, QLocale::UnitedKingdom).createSeparatedList(pieces);
}

}  // namespace triptych::ui
