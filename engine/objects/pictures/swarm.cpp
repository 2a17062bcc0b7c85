#include "engine/objects/pictures/swarm.h"

#include <array>

namespace topple {
namespace {

constexpr double kSwarmSlack = 1e-9; // A sum of frames may fall a hair short.

// In the order of saved games.
constexpr std::array kParticleParts{&Particle::x,         &Particle::y,       &Particle::angle,  &Particle::speed,
                                    &Particle::fallSpeed, &Particle::size,    &Particle::growth, &Particle::opacity,
                                    &Particle::age,       &Particle::lifetime};

double varied(double middle, double range, Random& random) {
    return range == 0 ? middle : middle + (random.fraction() - 0.5) * range;
}

Particle newParticle(const Spray& spray, Random& random) {
    const Vec2 offset{varied(0, spray.positionRandom.x, random), varied(0, spray.positionRandom.y, random)};
    return {.x = spray.position.x + offset.x,
            .y = spray.position.y + offset.y,
            .angle = varied(spray.angle, spray.cone, random),
            .speed = std::max(0.0, varied(spray.speed, spray.speedRandom, random)),
            .size = std::max(0.0, varied(spray.size, spray.sizeRandom, random)),
            .growth = varied(spray.growth, spray.growthRandom, random),
            .opacity = spray.opacity,
            .lifetime = varied(spray.lifetime, spray.lifetimeRandom, random)};
}

void moveParticle(Particle& particle, const Spray& spray, double dt, Random& random) {
    particle.angle = varied(particle.angle, spray.angleWobble * dt, random);
    particle.speed = std::max(0.0, varied(particle.speed + spray.acceleration * dt, spray.speedWobble * dt, random));
    particle.fallSpeed += spray.gravity * dt;
    const Vec2 way = particle.velocity() * dt;
    particle.x += way.x;
    particle.y += way.y;
    particle.size += particle.growth * dt;
    particle.opacity = std::clamp(varied(particle.opacity, spray.opacityWobble * dt, random), 0.0, 100.0);
    particle.age += dt;
}

bool isParticleOver(const Particle& particle) {
    return !(particle.age + kSwarmSlack < particle.lifetime) || (particle.size <= 0 && particle.growth <= 0);
}

} // namespace

void Swarm::advance(const Spray& spray, double dt, Random& random) {
    for (Particle& particle : particles)
        moveParticle(particle, spray, dt, random);
    std::erase_if(particles, isParticleOver);
}

bool Swarm::burst(const Spray& spray, double count, size_t most, Random& random) {
    const double room = static_cast<double>(most - std::min(most, particles.size()));
    const auto added = static_cast<size_t>(count >= 1 ? std::min(count, room) : 0);
    for (size_t index = 0; index < added; ++index)
        particles.push_back(newParticle(spray, random));
    return count < room + 1;
}

bool Swarm::sprayFor(const Spray& spray, double dt, size_t most, Random& random) {
    const double earned = owed + spray.rate * dt;
    const double count = std::floor(earned + kSwarmSlack);
    owed = earned - count;
    const size_t first = particles.size();
    const bool hadRoom = burst(spray, count, most, random);
    // They were born one after another during the frame. All at its end, they would fly in clumps.
    for (size_t index = first; index < particles.size() && spray.rate > 0; ++index) {
        const auto later = static_cast<double>(particles.size() - 1 - index);
        moveParticle(particles[index], spray, std::max(0.0, later + owed) / spray.rate, random);
    }
    return hadRoom;
}

Data Swarm::saved() const {
    Data::List numbers;
    numbers.reserve(1 + particles.size() * kParticleParts.size());
    numbers.emplace_back(owed);
    for (const Particle& particle : particles)
        for (const auto part : kParticleParts)
            numbers.emplace_back(particle.*part);
    return numbers;
}

Swarm Swarm::restored(const Data& saved) {
    const Data::List& numbers = saved.list();
    Swarm swarm;
    if (!numbers.empty() && std::abs(numbers.front().number()) <= 1)
        swarm.owed = numbers.front().number();
    for (size_t at = 1; at + kParticleParts.size() <= numbers.size();) {
        Particle& particle = swarm.particles.emplace_back();
        for (const auto part : kParticleParts)
            particle.*part = numbers[at++].number();
    }
    return swarm;
}

} // namespace topple
