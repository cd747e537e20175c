#include "core/hex/records/record.h"

#include "core/common/formats.h"
#include "core/hex/records/move_list.h"
#include "core/hex/records/sgf.h"

namespace triptych::hex {
namespace {

std::string summaryOf(const std::vector<SgfNode>& tree) {
  const auto text = [&](const char* name) { return propertyText(tree.front().properties, name); };
  std::string summary =
      text("PB").empty() && text("PW").empty() ? "" : text("PB") + " – " + text("PW");
  for (const std::string& part :
       {text("EV"), text("DT"), text("RE"),
        std::to_string(tree.size() - 1) + (tree.size() == 2 ? " move" : " moves")})
    // Little Golem writes "null" for what it does not know.
    if (!part.empty() && part != "null") summary += (summary.empty() ? "" : " · ") + part;
  return summary;
}

}  // namespace

Record::Format Record::formatOf(std::string_view text) {
  // SGF often holds a link, as its source, but a link or a move list never has these.
  const std::size_t bracket = text.find('(');
  const std::size_t next =
      bracket == std::string_view::npos ? bracket : text.find_first_not_of(" \t\r\n", bracket + 1);
  if (text.contains("(;") || (next != std::string_view::npos && text[next] == ';'))
    return Format::Sgf;
  if (isLink(text)) return Format::Link;
  return text.find_first_of("([") == std::string_view::npos ? Format::MoveList : Format::Sgf;
}

Record::Record(std::string text, std::optional<Size> size) : text_(std::move(text)) {
  const Format format = formatOf(text_);
  if (format == Format::MoveList && !startsLikeMoveList(text_)) refuseUnknownFormat();
  if (format == Format::MoveList && !size)
    throw InputError("a move list does not say how large its board is: add --size N or --size CxR");
  if (format != Format::Sgf) {
    single_ = format == Format::Link ? readLink(text_) : readMoveList(text_, *size);
    entries_.emplace_back();
    return;
  }
  for (std::size_t offset = 0;;) {
    const std::vector<SgfNode> tree = readSgfTree(text_, offset);
    if (tree.empty()) break;
    entries_.push_back({{text_.rfind('(', tree.front().offset), offset}, summaryOf(tree)});
  }
  if (entries_.empty()) refuseUnknownFormat();
}

Game Record::game(int index) const {
  if (single_) return *single_;
  std::size_t offset = extent(index).begin;
  try {
    return gameFromSgf(readSgfTree(text_, offset), text_);
  } catch (const InputError& error) {
    throw InputError((games() > 1 ? "game " + std::to_string(index + 1) + ", " : "") +
                     error.what());
  }
}

}  // namespace triptych::hex
