- id: topo-spines
  objectives: [1.2]
  type: numeric
  stem: >-
    A two-tier, non-blocking compute fabric connects 64 servers with eight adapters each. Every switch has 64 ports of
    the adapters' speed, and every spine port is used. How many spine switches are needed?
  value: 8
  tolerance: 0
  explanation: >-
    The 512 adapters need 16 leaves of 32 downlinks. Non-blocking means 512 uplinks, which fill eight 64-port spines.
  source: DGX SuperPOD reference architecture (B300), Network Fabrics

- id: topo-merge-two
  objectives: [1.2]
  stem: >-
    A customer with 16 training servers wants to buy fewer switches, by carrying two of the four networks as separate
    segments of one Ethernet fabric. Which pair can share with the least harm?
  choices:
    - right: Storage and in-band management
      why: A checkpoint may then slow a login or an image pull, but no collective, and recovery access stays apart.
    - wrong: Compute and storage
      why: A checkpoint's burst would delay the collectives, and with them every GPU of a job.
    - wrong: In-band and out-of-band management
      why: One fault would take away both the way in and the means of repairing it.
    - wrong: Compute and in-band management
      why: Image pulls and provisioning would compete with the collectives.

- id: topo-rail-path
  objectives: [1.2]
  stem: >-
    Two servers are in the same scalable unit of a rail-optimized fabric. What path does a packet take from the third
    compute adapter of one to the third compute adapter of the other?
  choices:
    - wrong: A leaf, a spine and a second leaf
      why: That is the path between different rails or different units.
    - wrong: An NVSwitch in each server, joined by NVLink
      why: On eight-GPU servers, NVLink does not leave the chassis.
    - right: One leaf switch
      why: Adapters in the same position share the leaf of their rail.
    - wrong: One spine switch
      why: Adapters connect to leaves, never straight to spines.
  source: DGX SuperPOD reference architecture (B300), Network Fabrics

- id: topo-partial-unit
  objectives: [1.2]
  stem: >-
    A customer buys 20 servers for one of several scalable units, each designed for 32 servers and eight leaves. How
    should that unit's compute fabric be built?
  choices:
    - wrong: Eight leaves, with 20 of each leaf's 32 uplinks
      why: That is non-blocking on paper, but spreads unevenly over the spines and unbalances the routes.
    - right: Eight leaves, with every uplink fitted
      why: The rails and the balance of routes stay as designed, and the unit can be filled later.
    - wrong: Five leaves, each filled by four servers
      why: The port count works, but it is a top-of-rack layout with no rails.
    - wrong: Eight leaves, with storage on the spare ports
      why: Storage bursts would then share the compute fabric.
  source: DGX SuperPOD reference architecture (B300), Network Fabrics

- id: topo-two-planes
  objectives: [1.2]
  stem: >-
    Each GPU of a cluster has two 400 Gb/s links, one to each of two independent planes. A power fault takes down one
    whole plane. What is the design meant to do?
  choices:
    - wrong: Keep the full 800 Gb/s, as the other plane was a standby
      why: Both planes carry traffic in normal use, so neither is spare capacity.
    - wrong: Keep half of the GPUs connected, and lose the others
      why: Every GPU is attached to both planes.
    - right: Keep every GPU connected, at half the bandwidth
      why: Each still has its link to the other plane, which is a whole fabric by itself.
    - wrong: Send the lost plane's traffic over the storage fabric
      why: The storage fabric is no fallback for collectives.

- id: topo-missing-uplinks
  objectives: [1.2]
  reserved: true
  stem: >-
    At handover, all 768 compute ports of a cluster's hosts are Active. `iblinkinfo` finds 1,520 working links in the
    whole fat tree, which was ordered as leaves and spines without oversubscription, at 400 Gb/s throughout. How many
    uplinks are dark or were never fitted?
  type: numeric
  value: 16
  tolerance: 0
  explanation: >-
    Without oversubscription there are as many uplinks as links to hosts, which makes 1,536. Every host looks healthy,
    and the fabric is no longer non-blocking.

- id: topo-why-rails
  objectives: [1.2]
  reserved: true
  stem: >-
    Why does a rail-optimized fabric put less collective traffic on the spines than a top-of-rack fabric with the same
    switches?
  choices:
    - wrong: The leaves of different rails are cabled directly to one another
      why: Leaves connect only to servers and spines.
    - right: NCCL pairs same-position adapters across servers, and those share a leaf
      why: Most traffic within a scalable unit then crosses a single switch.
    - wrong: Each rail is given its own priority, so collectives overtake other traffic
      why: Rails are a matter of wiring, not of traffic classes.
    - wrong: Each server's eight adapters share a leaf, so its GPUs are one hop apart
      why: That is the top-of-rack design, and GPUs in one server use NVLink anyway.
  source: NCCL User Guide, Environment Variables
