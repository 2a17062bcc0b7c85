#include "base/number_text.h"
#include "engine/events/declare.h"
#include "engine/objects/colored.h"
#include "engine/objects/kinds.h"
#include "engine/objects/pictures/patch_drawing.h"
#include "engine/objects/pictures/picture_kinds.h"
#include "engine/objects/pictures/spray_fields.h"

namespace topple {
namespace {

constexpr size_t kMostParticlesOfOne = 10'000;
constexpr size_t kMostParticles = 100'000;
// After the events, so that a burst shows in the frame that made it, where they put it.
constexpr Phase kParticlePhase = Phase::Look;

// Counts the particles of the instances that have had their turn in this frame.
struct ParticleCensus final : Service {
    size_t count = 0;

    void before(Runtime& /*runtime*/, Phase /*phase*/) override { count = 0; }
};

struct ParticleFields {
    NumberField color;
    NumberField isOneShot;
    NumberField isSpraying;
    NumberField fades;
    NumberField facesMotion;
    NumberField hasFired; // For a one-shot.
    NumberField waitingBurst;
    StateField<Swarm> swarm;
    SprayFields spray;
};

ParticleFields declareParticleProperties(KindBuilder& kind) {
    const NumberField color =
        declareColor(kind, "#f59f2a", TR("Particles", "The color of the discs that it sprays when it has no image."));
    kind.category(TR("Particles", "Spraying"));
    return {
        color,
        kind.numberProperty(
            {.id = "mode",
             .label = TR("Particles", "Mode"),
             .help = TR(
                 "Particles",
                 "A spray goes on and on. A single burst throws all its particles at once, and is destroyed when they are gone."),
             .kind = PropertyKind::Choice,
             .fallback = "spray",
             .choices = {{"spray", TR("Particles", "Spray")}, {"one-shot", TR("Particles", "Single burst")}}}),
        kind.setting(
            {.id = "spraying",
             .label = TR("Particles", "Spraying"),
             .help = TR("Particles", "While this is off it makes no new particles, and those in the air fly on."),
             .kind = PropertyKind::Flag,
             .fallback = true},
            {TR("Particles", "Set spraying"), TR("Particles", "Set spraying to {value}")}),
        kind.setting({.id = "fades",
                      .label = TR("Particles", "Fade out"),
                      .help = TR("Particles", "Makes each particle fade away over its lifetime."),
                      .kind = PropertyKind::Flag,
                      .fallback = true},
                     {TR("Particles", "Set fade out"), TR("Particles", "Set fade out to {value}")}),
        kind.numberProperty({.id = "facesMotion",
                             .label = TR("Particles", "Turn with flight"),
                             .help = TR("Particles", "Turns each particle's image the way that it flies."),
                             .kind = PropertyKind::Flag,
                             .fallback = false}),
        kind.numberField("hasFired"),
        kind.numberField("waitingBurst"),
        kind.stateField<Swarm>("swarm"),
        declareSpray(kind),
    };
}

void declareParticleInstructions(KindBuilder& kind, const ParticleFields& fields) {
    kind.category(TR("Particles", "Spraying"));
    kind.condition({"is-spraying", TR("Particles", "Is spraying"), TR("Particles", "Is spraying"),
                    TR("Particles", "Keeps the instances that are making new particles.")},
                   Parameters(),
                   [fields](Instance self) { return self[fields.isSpraying] != 0 && self[fields.hasFired] == 0; });
    kind.action({"burst", TR("Particles", "Burst"), TR("Particles", "Throw {count} particles at once"),
                 TR("Particles", "Adds this many at the end of the frame, whether or not it is spraying.")},
                Parameters(parameter::number("count", TR("Particles", "How many"), "20")),
                [fields](Instance self, double count) { self[fields.waitingBurst] += std::max(count, 0.0); });
    kind.action({"clear-particles", TR("Particles", "Clear particles"), TR("Particles", "Clear the particles"),
                 TR("Particles", "Removes those that are in the air.")},
                Parameters(), [fields](Instance self) { self[fields.swarm].particles.clear(); });
    kind.expression("ParticleCount", TR("Particles", "How many of its particles are in the air."),
                    [fields](Instance self) { return self[fields.swarm].particles.size(); });
}

void warnOfTooManyParticles(Runtime& runtime, const ObjectType& object) {
    const Phrase warning = TR(
        "Particles", "{0} makes too many particles, so some are left out. An instance can have {1}, and a game {2}.");
    runtime.notices.warnOnce(&object, warning, [&] {
        return GameNotice{{warning, object.name, numberText(kMostParticlesOfOne), numberText(kMostParticles)},
                          {.object = object.id}};
    });
}

void playParticles(Runtime& runtime, Instance self, const ParticleFields& fields) {
    if (!runtime.clock.isInFrame)
        return;
    size_t& census = runtime.service<ParticleCensus>().count;
    const size_t most = std::min(kMostParticlesOfOne, kMostParticles - census);
    const Spray spray = fields.spray.sprayOf(self);
    const double dt = runtime.dtOf(self);
    Swarm& swarm = self[fields.swarm];
    swarm.advance(spray, dt, runtime.random);
    swarm.particles.resize(std::min(swarm.particles.size(), most));

    bool hadRoom = swarm.burst(spray, std::exchange(self[fields.waitingBurst], 0), most, runtime.random);
    if (self[fields.isSpraying] != 0 && self[fields.isOneShot] == 0)
        hadRoom = swarm.sprayFor(spray, dt, most, runtime.random) && hadRoom;
    else if (self[fields.isSpraying] != 0 && std::exchange(self[fields.hasFired], 1) == 0)
        hadRoom = swarm.burst(spray, spray.rate, most, runtime.random) && hadRoom;
    if (!hadRoom)
        warnOfTooManyParticles(runtime, self.table.blueprint().object);

    census += swarm.particles.size();
    // Or a thousand instances that were each full once would keep all that memory.
    if (swarm.particles.capacity() > 4 * swarm.particles.size() + 16)
        swarm.particles.shrink_to_fit();
    if (self[fields.hasFired] != 0 && swarm.particles.empty())
        runtime.destroy(self);
}

// For the editor: a spray in full flow, or a burst part of the way out.
Swarm sampleOfSwarm(Spray spray, bool isOneShot) {
    constexpr double kMostSampled = 400;
    constexpr int kSteps = 24;
    const double dt = spray.lifetime * (isOneShot ? 0.4 : 1) / kSteps;
    spray.rate = std::min(spray.rate, isOneShot ? kMostSampled : kMostSampled / std::max(spray.lifetime, 0.01));
    Random random(1);
    Swarm swarm;
    if (isOneShot)
        swarm.burst(spray, spray.rate, kMostParticlesOfOne, random);
    for (int step = 0; step < kSteps; ++step) {
        swarm.advance(spray, dt, random);
        if (!isOneShot)
            swarm.sprayFor(spray, dt, kMostParticlesOfOne, random);
    }
    return swarm;
}

std::vector<Patch> patchesOfSwarm(const Swarm& swarm, Instance self, const ParticleFields& fields, bool hasImage) {
    const auto proportions = std::any_cast<Vec2>(self.component().prepared);
    const Color color = hasImage ? Color{255, 255, 255} : colorFromNumber(self[fields.color]);
    std::vector<Patch> patches;
    patches.reserve(swarm.particles.size());
    for (const Particle& particle : swarm.particles) {
        const double share =
            particle.opacity / 100 * (self[fields.fades] != 0 ? 1 - particle.age / particle.lifetime : 1);
        if (!(share > 0 && particle.size > 0 && particle.age < particle.lifetime))
            continue;
        patches.push_back({.centre = {particle.x, particle.y},
                           .size = proportions * particle.size,
                           .angle = self[fields.facesMotion] != 0 ? angleOf(particle.velocity()) : 0,
                           .color = color});
        patches.back().color.alpha = static_cast<std::uint8_t>(std::lrint(color.alpha * std::min(share, 1.0)));
    }
    return patches;
}

// Gathers them into a thumbnail. They shrink less than the distances do, or they would be specks.
void fitParticlesInto(std::vector<Patch>& patches, Vec2 size) {
    Bounds bounds;
    for (const Patch& patch : patches) {
        bounds.include(patch.centre - patch.size);
        bounds.include(patch.centre + patch.size);
    }
    const double scale = std::min(size.x / bounds.size().x, size.y / bounds.size().y);
    for (Patch& patch : patches) {
        patch.centre = size / 2 + (patch.centre - (bounds.min + bounds.max) / 2) * scale;
        patch.size = patch.size * (1.5 * scale);
    }
}

void drawParticles(Instance self, const ParticleFields& fields, DrawItem& item, DrawList& list, const World& world) {
    const bool hasImage = item.figure == Figure::Image;
    std::vector<Patch> patches =
        list.showsHidden ? patchesOfSwarm(sampleOfSwarm(fields.spray.sprayOf(self), self[fields.isOneShot] != 0), self,
                                          fields, hasImage)
                         : patchesOfSwarm(self[fields.swarm], self, fields, hasImage);
    const bool isThumbnail = list.showsHidden && world.layoutName().empty() && item.placement.size == list.viewport;
    if (isThumbnail && !patches.empty()) {
        fitParticlesInto(patches, list.viewport);
    } else if (list.showsHidden) {
        // Something to take hold of.
        list.layers[self.layer()].items.push_back({.color = colorFromNumber(self[fields.color]),
                                                   .opacity = 0.25F,
                                                   .placement = item.placement,
                                                   .uid = item.uid,
                                                   .part = 1,
                                                   .cornerRadius = 6});
    }
    // Once in the air, they do not follow the instance.
    item.placement = {};
    drawAsPatches(std::move(patches), hasImage ? PatchSet::Fill::Image : PatchSet::Fill::Ellipse, item, list);
}

} // namespace

KindDescriptor particlesKind() {
    KindBuilder kind(
        {.id = "Particles",
         .name = TR("Particles", "Particles"),
         .help = TR("Particles", "Many small pictures that fly out and fade: sparks, smoke, rain, an explosion."),
         .icon = "stars",
         .category = category::kPictures});
    declareImage(kind);
    const ParticleFields fields = declareParticleProperties(kind);
    declareParticleInstructions(kind, fields);
    declareCommon(kind);
    kind.service<ParticleCensus>("particleCensus");
    kind.during(kParticlePhase, [fields](Runtime& runtime, Instance self) { playParticles(runtime, self, fields); });
    kind.code().prepare = [](Blueprint& blueprint, const Fields& properties) {
        const Vec2 size = sizeOfOwnImage(blueprint, properties).value_or(Vec2{1, 1});
        return std::any(size / size.x);
    };
    kind.code().look = [](const Blueprint& blueprint, DrawList& list) {
        return imageLook(blueprint, Figure::Image, list).value_or(DrawItem{});
    };
    kind.code().draw = [fields](Instance self, DrawItem& item, DrawList& list, World& world) {
        drawParticles(self, fields, item, list, world);
    };
    return kind.finish();
}

} // namespace topple
