#pragma once

#include "ui/shell/export/export_request.h"

namespace triptych::ui {

/// One HTML file that needs no other, and no network. With answers hidden it does not contain them.
QByteArray makeWebPage(const ExportRequest& request);

}  // namespace triptych::ui
