#pragma once

#include "ui/kit/vector/svg.h"
#include "ui/shell/export/printed_scene.h"

namespace triptych::ui {

/// A web page's figure cannot be changed, so a goal reads better there in its wording for paper.
inline bool isPutAsOnPaper(const Scene& scene) {
  return scene.task && scene.task->goal() != nullptr && !scene.paper.text.isEmpty();
}

/// The question, its options or its field, and its hints.
QString htmlOfTask(const PrintedScene& posed, bool hasAnswer, SvgWriter& svg);
/// JSON that tells the page's script what is right. It is null if there is nothing to check.
std::string keyOfTask(const PrintedScene& answered);

}  // namespace triptych::ui
