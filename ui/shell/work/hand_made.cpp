#include "ui/shell/work/hand_made.h"

#include <QObject>

#include "ui/kit/page/page_files.h"
#include "ui/shell/work/file_stamp.h"

namespace triptych::ui {
namespace {

// A game with no moves is a list of one empty node.
bool isBlank(const Json& value) {
  return value.empty() || (value.is_array() && value.size() == 1 && value.front().empty());
}

HandMade handMadeUnder(const std::string& prefix, const Page& page, const Json& state) {
  HandMade work;
  for (const std::string& place : page.model->handMade) {
    const Json::json_pointer pointer(place);
    if (!place.starts_with(prefix) || !state.contains(pointer) || isBlank(state[pointer])) continue;
    if (!page.initialState().contains(pointer) || page.initialState()[pointer] != state[pointer])
      work.insert(digestOf(QByteArray::fromStdString(place + state[pointer].dump())));
  }
  return work;
}

}  // namespace

HandMade handMadeIn(const Page& page, const Json& state) {
  return handMadeUnder("/", page, state);
}

HandMade handMadeInFile(const Page& page, const Json& state) {
  return handMadeUnder('/' + page.files->part + '/', page, state);
}

HandMade without(const HandMade& work, const HandMade& other) {
  HandMade rest;
  std::ranges::set_difference(work, other, std::inserter(rest, rest.end()));
  return rest;
}

QString describeWorkOn(const Page& page) {
  return QObject::tr("the %1 on “%2”")
      .arg(page.files ? page.files->noun : QObject::tr("work"), page.title);
}

}  // namespace triptych::ui
