- id: fabric-ceiling
  objectives: [4.10]
  type: numeric
  stem: >-
    Each node of a cluster has eight GPUs on NVSwitch and four 400 Gb/s compute adapters. The fabric is non-blocking.
    What is the ceiling, in GB/s, for the bus bandwidth of a large ring all-reduce across many nodes?
  value: 200
  tolerance: 0
  explanation: >-
    The network is the bottleneck. Four ports of 400 Gb/s are 1,600 Gb/s, or 200 GB/s in each direction. A real result
    is somewhat lower.
  source: nccl-tests, Performance reported by NCCL tests

- id: fabric-socket
  objectives: [4.10]
  stem: |
    A two-node all-reduce in a container reaches 3 GB/s. `ib_write_bw` between the two hosts reaches line rate. The NCCL log has lines like this:

    ```text
    Channel 00/0 : 0[0] -> 8[0] [send] via NET/Socket/0
    ```

    What should you check first?
  choices:
    - wrong: Whether Fabric Manager is running
      why: It manages NVSwitch inside a node and does not choose the network transport.
    - right: Whether the container can see the RDMA devices
      why: NCCL fell back to TCP, although RDMA works between the hosts.
    - wrong: Whether the hosts' cables have a high bit error rate
      why: The links have just carried line rate.
    - wrong: Whether adaptive routing is enabled on the switches
      why: The traffic is not using RDMA at all.
  source: NCCL User Guide, Networking troubleshooting

- id: fabric-spine
  objectives: [4.10]
  stem: >-
    All-reduce meets its target within scalable unit 1, and within unit 2. Any job that mixes nodes from both units
    reaches about 60% of it. Where is the fault most likely to be?
  choices:
    - wrong: In the GPUDirect RDMA setup of unit 1's nodes
      why: The same setup is used for traffic within the unit.
    - wrong: In the NVLink connections of one of the nodes
      why: That node would slow its own unit's test too.
    - right: In the leaf-to-spine links or their routing
      why: They are the only part that mixed jobs use and single-unit jobs do not.
    - wrong: In the node-to-leaf links of unit 2
      why: Unit 2 would then be slow on its own.
  source: DGX SuperPOD reference architecture (B300), Network Fabrics

- id: fabric-split
  objectives: [4.10]
  stem: >-
    On 16 nodes with eight GPUs and eight 400 Gb/s adapters each, you set `NCCL_TESTS_SPLIT="MOD 8"`. The all-reduce now
    reports 48 GB/s of bus bandwidth for large messages. How should you read that?
  choices:
    - right: "Healthy: the figure is for one group, which uses one adapter a node"
      why: Eight groups run side by side, and one adapter's ceiling is 50 GB/s.
    - wrong: "Faulty: seven of the eight adapters in each node are carrying nothing"
      why: Each group uses its own adapter, and the report is for one group.
    - wrong: "Faulty: NCCL has fallen back to TCP sockets on the in-band network"
      why: The figure matches one RDMA port almost exactly.
    - wrong: "Healthy: the figure is the NVLink bandwidth inside one node"
      why: This split puts one GPU of each node in a group, so it measures the network.
  source: nccl-tests README

- id: fabric-no-mpi
  objectives: [4.10]
  stem: >-
    You start `all_reduce_perf -g 1` on two nodes with `mpirun -np 16`. It prints 16 tables, each of which lists only
    rank 0, and the fabric's counters do not move. What is wrong?
  choices:
    - wrong: "`NCCL_IB_HCA` matches none of the adapters"
      why: NCCL would fall back to TCP, and there would still be one table with 16 ranks.
    - right: The test was built without MPI support
      why: Each process then runs a private test. Build it again with `MPI=1`.
    - wrong: The option should have been `-g 8`
      why: One GPU for each process is right when there are eight processes on a node.
    - wrong: The nodes cannot reach each other over IP
      why: The ranks would hang at the start, and print no results.

- id: fabric-no-gdr
  objectives: [4.10]
  reserved: true
  stem: >-
    After a kernel update, multi-node all-reduce bandwidth is much lower. Single-node results and host-memory
    `ib_write_bw` are unchanged. Log lines that used to end in `NET/IB/0/GDRDMA` now end in `NET/IB/0`. What is the
    likely cause?
  choices:
    - wrong: The adapters' links have trained at a lower speed
      why: Host-memory bandwidth would have dropped too.
    - wrong: NCCL has fallen back from InfiniBand to TCP sockets
      why: The log would say `NET/Socket`.
    - wrong: The subnet manager stopped during the update
      why: That would not change how NCCL reaches GPU memory.
    - right: The `nvidia-peermem` module is no longer loaded
      why: Without it or DMA-BUF, adapters cannot reach GPU memory, and data is staged in the host.
  source: NCCL User Guide, GPU troubleshooting

- id: fabric-memlock
  objectives: [4.10]
  reserved: true
  stem: >-
    An NCCL test works between two nodes when started from an SSH session. Under Slurm on the same nodes, it fails with
    `Call to ibv_reg_mr failed`. What should you compare between the two environments?
  choices:
    - right: The locked-memory limit
      why: RDMA pins memory, and Slurm jobs can inherit a lower limit than a login shell has.
    - wrong: The InfiniBand partition key
      why: Memory registration is local, and does not involve a partition.
    - wrong: The GPU power limit
      why: Power limits affect clocks, not memory registration.
    - wrong: The InfiniBand retry count
      why: Retries apply to packets, and none has been sent yet.
  source: NCCL User Guide, Networking troubleshooting

- id: burn-nccl-pass
  objectives: [4.11]
  stem: >-
    A 12-hour NCCL burn-in finishes with the expected average bandwidth. Which two further findings are needed before
    you call it a pass? Choose two.
  choices:
    - wrong: Every GPU stayed at its power limit throughout
      why: Collectives do not load the GPU's arithmetic units that heavily.
    - right: The count of wrong values is zero in every cycle
      why: Fast but corrupt transfers are a failure.
    - wrong: Bus bandwidth was the same for the smallest and largest messages
      why: Small messages are limited by latency and are always far slower.
    - right: Link-down and error counters did not grow during the run
      why: Retries can carry a job over a flapping link that will later end a real one.
  source: nccl-tests README

- id: burn-nccl-error12
  objectives: [4.11]
  stem: >-
    Five hours into an NCCL burn-in, rank 41 reports a completion with error 12, naming rank 49 as its peer. Seconds
    later, all the other ranks abort. Which evidence is the most likely to locate the fault?
  choices:
    - wrong: The ECC and row-remapping counts of rank 41's GPU
      why: Rank 41 was alive to report it, and the error comes from the network transport.
    - wrong: The locked-memory limits of the ranks that aborted
      why: A low limit fails at memory registration, and those ranks only followed the first.
    - right: Link-down counts on the path between those two ranks
      why: Error 12 means that the retries ran out, so the path or the peer was gone for some time.
    - wrong: "`PortXmitWait` on the leaf uplinks of all the ranks"
      why: Congestion delays packets, but hardly for the half minute that the retries last.
  source: NCCL User Guide, Environment Variables

- id: burn-nccl-cycles
  objectives: [4.11]
  stem: >-
    You want `all_reduce_perf` to keep repeating an 8 GB test, printing a result for each cycle, until the scheduler
    ends the job. Which of its options does that?
  choices:
    - wrong: "`-n 0`"
      why: It sets the timed iterations within one result.
    - right: "`-N 0`"
      why: It sets the number of run cycles, and zero means no end.
    - wrong: "`-w 0`"
      why: It removes the warm-up iterations.
    - wrong: "`-c 0`"
      why: It turns off the check of results.
  source: nccl-tests README

- id: burn-nccl-dips
  objectives: [4.11]
  reserved: true
  stem: A 12-hour NCCL burn-in has to stay within 5% of 370 GB/s. No run below had wrong values. Which one passes?
  choices:
    - right: Mean 362, slowest cycle 355, `PortXmitWait` rising
      why: Every cycle is above 351.5, and waiting to send is not a physical error.
    - wrong: Mean 368, slowest cycle 245, all error counters flat
      why: The mean hides a dip of a third, which has to be explained.
    - wrong: Mean 369, slowest cycle 360, two new link-down events
      why: Retries carried it over a link that is flapping.
    - wrong: Mean 371, slowest cycle 366, no output after hour nine
      why: A hung collective looks busy, and leaves the earlier figures looking good.
