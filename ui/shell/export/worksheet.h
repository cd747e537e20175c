#pragma once

#include "ui/shell/export/export_request.h"

namespace triptych::ui {

/// The places of the scenes that a worksheet can ask: those with tasks or, in a lecture that has no
/// task, those that keep something back.
std::vector<int> questionsOf(const Lecture& lecture);

/// An A4 PDF with several questions to a page, and room to write. With answers shown it is the key,
/// which has the same numbers.
QByteArray makeWorksheet(const ExportRequest& request);

}  // namespace triptych::ui
