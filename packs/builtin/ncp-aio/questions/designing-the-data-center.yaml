- id: design-utility-budget
  objectives: [2.3]
  stem: >-
    The utility can give a new hall 600 kW, and the hall will run at a PUE of 1.25. Switches, storage and management
    nodes take 70 kW. How many servers that peak at 10.2 kW can it hold?
  type: numeric
  value: 40
  tolerance: 0
  explanation: >-
    600 ÷ 1.25 leaves 480 kW for IT equipment, and 410 kW of that for the servers. Dividing the whole 600 kW would
    promise 58.

- id: design-spare-node
  objectives: [2.3]
  stem: >-
    A customer plans exactly 32 servers, for one training job that needs all 32 and runs for months. The fabric is
    non-blocking, power is redundant and checkpoints are hourly. A server repair takes two days. What should the review
    add?
  choices:
    - wrong: More frequent checkpoints
      why: They cut the work that is lost, but the job still cannot restart on 31.
    - right: Spare servers on the same fabric
      why: Otherwise each repair stops all the GPUs for two days.
    - wrong: A third tier of switches
      why: Two tiers carry far more than 256 adapters.
    - wrong: A second scheduler for failover
      why: No scheduler can start a job that needs more nodes than are up.

- id: design-two-tiers
  objectives: [2.3]
  stem: >-
    A cluster of 128 eight-GPU servers has one adapter for each GPU, on a non-blocking, two-tier fabric of 64-port
    switches. It may grow to 384 servers. What must the design allow for?
  choices:
    - wrong: Three times the leaves and spines, in two tiers
      why: Every spine would need a port for each of 96 leaves.
    - wrong: Three times the leaves, on the present spines
      why: The spines' ports are already in use.
    - wrong: Nothing more, since two tiers reach 4,096 adapters
      why: That counts all 64 ports of each leaf, and half of them are uplinks.
    - right: A third tier, since two stop at 2,048 adapters
      why: 384 servers have 3,072 adapters, which need 96 leaves, and a spine reaches only 64.

- id: design-scattered-jobs
  objectives: [2.3]
  stem: >-
    A cluster has six whole servers on each leaf, and its leaves are 3:1 oversubscribed. No job needs more than four
    servers. The same job runs at full speed on some days and at half on others, with no errors and no hot GPUs. What is
    the cheapest change that is likely to help?
  choices:
    - wrong: Add spines until the fabric is non-blocking
      why: That would work, at a cost that jobs of this size do not need.
    - right: Tell the scheduler which servers share a leaf
      why: It can then keep a job under one leaf, where the uplinks do not matter.
    - wrong: Move storage traffic onto the compute fabric
      why: That adds bursts to the links that are already short.
    - wrong: Keep two more servers as spares for the jobs
      why: No server has failed, and a spare may be under any leaf.

- id: design-inference-site
  objectives: [2.3]
  reserved: true
  stem: >-
    A site will serve a model that fits in one server, on 24 servers, and must keep answering when a rack loses power.
    The proposal copies a training design: four full racks on a rail-optimized fabric, sized exactly for peak demand.
    What is the best change?
  choices:
    - wrong: Keep that fabric, and checkpoint the replicas to shared storage
      why: Inference has no training state to save, and the lost capacity would still be missing.
    - wrong: Drop that fabric, and pack the servers into fewer racks
      why: Each rack's failure would then take more of the service.
    - wrong: Keep that fabric, and split each replica across racks
      why: One rack's failure would then break replicas in the others too.
    - right: Drop that fabric, and buy spare replicas in more racks
      why: Replicas are independent. What they need is capacity to spare, spread over failure domains.
