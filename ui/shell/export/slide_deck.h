#pragma once

#include "ui/shell/export/export_request.h"

namespace triptych::ui {

/// A 16:9 PDF with a page for each click. With answers hidden, it has no click that would show one.
QByteArray makeSlideDeck(const ExportRequest& request);

}  // namespace triptych::ui
