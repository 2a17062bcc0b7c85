#pragma once

namespace topple {

class KindBuilder;

void declareSystemFlow(KindBuilder& system);
void declareSystemTime(KindBuilder& system);
void declareSystemLoops(KindBuilder& system);
void declareSystemPicking(KindBuilder& system);
void declareSystemLayout(KindBuilder& system);
void declareSystemView(KindBuilder& system);
void declareSystemSaving(KindBuilder& system);
void declareSystemMath(KindBuilder& system);
void declareSystemText(KindBuilder& system);

} // namespace topple
