#include "ui/shell/lecture/other_media.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <format>

#include "core/common/text.h"
#include "ui/shell/lecture/scene_file.h"

namespace triptych::ui {
namespace {

constexpr double kLargest = 1e9;
constexpr double kFinestStep = 0.001;

// The allowance keeps 0.3 / 0.1 from falling short of 3.
double stepsIn(const ControlRange& range) {
  return std::floor((range.to - range.from) / range.step + 1e-9);
}

}  // namespace

std::vector<double> ControlRange::values() const {
  std::vector<double> all;
  for (int k = 0; k <= stepsIn(*this); ++k)
    all.push_back(std::round((from + k * step) * 1e6) / 1e6);
  return all;
}

const Dial* ControlRange::dialOn(const Page& page) const {
  const auto dial = std::ranges::find(page.dials, control, &Dial::id);
  return dial == page.dials.end() ? nullptr : &*dial;
}

void ControlRange::check(const Page& page) const {
  const Dial* dial = dialOn(page);
  if (dial == nullptr) {
    std::string ids;
    for (const Dial& offered : page.dials)
      ids += (ids.empty() ? "; it has " : " and ") + offered.id;
    throw InputError("this figure has no control " + inQuotes(control) + " for a range" + ids);
  }
  const auto [least, most, isWhole] = dial->scale;
  if (from < least || to > most)
    throw InputError(std::format("the range must lie between {:.0f} and {:.0f}", least, most));
  if (isWhole && (from != std::floor(from) || step != std::floor(step)))
    throw InputError("this control takes only whole numbers");
  if (step < kFinestStep || stepsIn(*this) < 1)
    throw InputError("a range needs at least two values");
  if (stepsIn(*this) >= kMostValues)
    throw InputError(std::format("a range has at most {} values; take larger steps", kMostValues));
}

Json ControlRange::toJson() const {
  return {{"control", control}, {"from", from}, {"to", to}, {"step", step}};
}

ControlRange ControlRange::read(const Field& field, const Page& page) {
  const auto step = field.find("step");
  ControlRange range{.control = field["control"].text(),
                     .from = field["from"].real(0, kLargest),
                     .to = field["to"].real(0, kLargest),
                     .step = step ? step->real(kFinestStep, kLargest) : 1};
  field.warnOfUnreadMembers();
  try {
    range.check(page);
  } catch (const InputError& error) {
    field.refuse(error.what());
  }
  return range;
}

Json OnPaper::toJson() const {
  Json json = Json::object();
  if (!isPrinted) json["printed"] = false;
  if (!text.isEmpty()) json["text"] = text.toStdString();
  if (!answer.isEmpty()) json["answer"] = answer.toStdString();
  if (!title.isEmpty()) json["title"] = title.toStdString();
  if (!hasFigure) json["figure"] = false;
  return json;
}

OnPaper OnPaper::read(const Field& field) {
  const auto holds = [&](const char* key) {
    const auto member = field.find(key);
    return !member || member->flag();
  };
  OnPaper paper{.isPrinted = holds("printed"),
                .text = textAt(field, "text"),
                .answer = textAt(field, "answer"),
                .hasFigure = holds("figure"),
                .title = textAt(field, "title")};
  field.warnOfUnreadMembers();
  return paper;
}

}  // namespace triptych::ui
